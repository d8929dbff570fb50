@NullMarked
package dev.candor.guard.tree;

import org.jspecify.annotations.NullMarked;
