@NullMarked
package dev.candor.metrics.dialect;

import org.jspecify.annotations.NullMarked;
