@NullMarked
package dev.candor.stack;

import org.jspecify.annotations.NullMarked;
