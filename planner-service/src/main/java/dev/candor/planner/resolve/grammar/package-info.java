@NullMarked
package dev.candor.planner.resolve.grammar;

import org.jspecify.annotations.NullMarked;
