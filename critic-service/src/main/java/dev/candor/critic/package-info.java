@NullMarked
package dev.candor.critic;

import org.jspecify.annotations.NullMarked;
