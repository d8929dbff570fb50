@NullMarked
package dev.candor.gateway.sink;

import org.jspecify.annotations.NullMarked;
