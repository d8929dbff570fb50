@NullMarked
package dev.candor.model.context;

import org.jspecify.annotations.NullMarked;
