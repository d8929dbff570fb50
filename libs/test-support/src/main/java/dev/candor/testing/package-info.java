@NullMarked
package dev.candor.testing;

import org.jspecify.annotations.NullMarked;
