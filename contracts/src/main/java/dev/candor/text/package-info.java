@NullMarked
package dev.candor.text;

import org.jspecify.annotations.NullMarked;
