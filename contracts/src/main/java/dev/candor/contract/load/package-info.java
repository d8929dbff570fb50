@NullMarked
package dev.candor.contract.load;

import org.jspecify.annotations.NullMarked;
