@NullMarked
package dev.candor.identity;

import org.jspecify.annotations.NullMarked;
