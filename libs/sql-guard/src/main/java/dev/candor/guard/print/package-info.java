@NullMarked
package dev.candor.guard.print;

import org.jspecify.annotations.NullMarked;
