@NullMarked
package creditledger.command.account.regions;

import org.jspecify.annotations.NullMarked;
