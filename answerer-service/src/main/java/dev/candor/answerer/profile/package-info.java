@NullMarked
package dev.candor.answerer.profile;

import org.jspecify.annotations.NullMarked;
