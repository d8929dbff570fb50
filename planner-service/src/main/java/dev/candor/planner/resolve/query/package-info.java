@NullMarked
package dev.candor.planner.resolve.query;

import org.jspecify.annotations.NullMarked;
