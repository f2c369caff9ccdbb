@NullMarked
package creditledger.command.account;

import org.jspecify.annotations.NullMarked;
