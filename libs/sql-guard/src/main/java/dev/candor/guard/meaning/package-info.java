@NullMarked
package dev.candor.guard.meaning;

import org.jspecify.annotations.NullMarked;
