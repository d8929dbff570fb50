@NullMarked
package dev.candor.message;

import org.jspecify.annotations.NullMarked;
