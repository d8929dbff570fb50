@NullMarked
package dev.candor.author;

import org.jspecify.annotations.NullMarked;
