@NullMarked
package dev.candor.cli.gateway;

import org.jspecify.annotations.NullMarked;
