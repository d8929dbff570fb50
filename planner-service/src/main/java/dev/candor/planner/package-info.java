@NullMarked
package dev.candor.planner;

import org.jspecify.annotations.NullMarked;
