@NullMarked
package dev.candor.guard.parse;

import org.jspecify.annotations.NullMarked;
