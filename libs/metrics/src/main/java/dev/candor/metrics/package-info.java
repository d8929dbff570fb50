@NullMarked
package dev.candor.metrics;

import org.jspecify.annotations.NullMarked;
