@NullMarked
package dev.candor.planner.resolve;

import org.jspecify.annotations.NullMarked;
