@NullMarked
package dev.candor.guard.resolve;

import org.jspecify.annotations.NullMarked;
