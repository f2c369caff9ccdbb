@NullMarked
package creditledger.command.account.state;

import org.jspecify.annotations.NullMarked;
