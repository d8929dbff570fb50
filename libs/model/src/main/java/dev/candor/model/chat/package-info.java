@NullMarked
package dev.candor.model.chat;

import org.jspecify.annotations.NullMarked;
