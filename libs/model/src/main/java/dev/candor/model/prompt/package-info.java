@NullMarked
package dev.candor.model.prompt;

import org.jspecify.annotations.NullMarked;
