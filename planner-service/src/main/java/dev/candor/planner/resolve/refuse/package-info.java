@NullMarked
package dev.candor.planner.resolve.refuse;

import org.jspecify.annotations.NullMarked;
