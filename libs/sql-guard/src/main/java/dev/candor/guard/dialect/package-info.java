@NullMarked
package dev.candor.guard.dialect;

import org.jspecify.annotations.NullMarked;
