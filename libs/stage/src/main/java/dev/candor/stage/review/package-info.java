@NullMarked
package dev.candor.stage.review;

import org.jspecify.annotations.NullMarked;
