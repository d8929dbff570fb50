@NullMarked
package dev.candor.result;

import org.jspecify.annotations.NullMarked;
