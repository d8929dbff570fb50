@NullMarked
package dev.candor.metrics.definition;

import org.jspecify.annotations.NullMarked;
