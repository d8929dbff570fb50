@NullMarked
package dev.candor.guard;

import org.jspecify.annotations.NullMarked;
