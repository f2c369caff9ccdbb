@NullMarked
package creditledger.command.account.rules;

import org.jspecify.annotations.NullMarked;
