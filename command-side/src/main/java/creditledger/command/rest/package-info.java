@NullMarked
package creditledger.command.rest;

import org.jspecify.annotations.NullMarked;
