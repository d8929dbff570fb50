@NullMarked
package dev.candor.planner.resolve.verified;

import org.jspecify.annotations.NullMarked;
