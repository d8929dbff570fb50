@NullMarked
package dev.candor.metrics.request;

import org.jspecify.annotations.NullMarked;
