@NullMarked
package dev.candor.answerer;

import org.jspecify.annotations.NullMarked;
