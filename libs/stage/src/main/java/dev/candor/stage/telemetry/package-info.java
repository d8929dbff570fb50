@NullMarked
package dev.candor.stage.telemetry;

import org.jspecify.annotations.NullMarked;
