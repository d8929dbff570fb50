@NullMarked
package dev.candor.guard.owned;

import org.jspecify.annotations.NullMarked;
