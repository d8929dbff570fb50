@NullMarked
package dev.candor.gateway.trails;

import org.jspecify.annotations.NullMarked;
