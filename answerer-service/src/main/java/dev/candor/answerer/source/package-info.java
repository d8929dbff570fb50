@NullMarked
package dev.candor.answerer.source;

import org.jspecify.annotations.NullMarked;
