@NullMarked
package dev.candor.gateway.identity;

import org.jspecify.annotations.NullMarked;
