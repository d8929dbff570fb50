@NullMarked
package dev.candor.planner.resolve.names;

import org.jspecify.annotations.NullMarked;
