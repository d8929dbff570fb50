@NullMarked
package dev.candor.sink;

import org.jspecify.annotations.NullMarked;
