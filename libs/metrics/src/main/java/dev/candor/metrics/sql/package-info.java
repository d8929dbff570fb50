@NullMarked
package dev.candor.metrics.sql;

import org.jspecify.annotations.NullMarked;
