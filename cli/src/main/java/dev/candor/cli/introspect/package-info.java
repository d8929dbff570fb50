@NullMarked
package dev.candor.cli.introspect;

import org.jspecify.annotations.NullMarked;
