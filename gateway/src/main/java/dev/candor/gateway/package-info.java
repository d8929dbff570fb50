@NullMarked
package dev.candor.gateway;

import org.jspecify.annotations.NullMarked;
