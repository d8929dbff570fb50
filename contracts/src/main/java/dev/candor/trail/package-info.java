@NullMarked
package dev.candor.trail;

import org.jspecify.annotations.NullMarked;
