@NullMarked
package dev.candor.metrics.answer;

import org.jspecify.annotations.NullMarked;
