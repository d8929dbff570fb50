@NullMarked
package dev.candor.metrics.plan;

import org.jspecify.annotations.NullMarked;
