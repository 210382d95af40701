"""Price-time priority matching with constant-time cancels."""
from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(eq=False)
class RestingOrder:
    order_id: str
    quantity: int
    level: PriceLevel
    ahead: RestingOrder | None = field(default=None, repr=False)
    behind: RestingOrder | None = field(default=None, repr=False)


@dataclass(eq=False)
class PriceLevel:
    price: int
    oldest: RestingOrder | None = None
    newest: RestingOrder | None = None

    def join(self, order_id: str, quantity: int) -> RestingOrder:
        order = RestingOrder(order_id, quantity, self, ahead=self.newest)
        if self.newest is None:
            self.oldest = order
        else:
            self.newest.behind = order
        self.newest = order
        return order

    def leave(self, order: RestingOrder) -> None:
        if order.ahead is None:
            self.oldest = order.behind
        else:
            order.ahead.behind = order.behind
        if order.behind is None:
            self.newest = order.ahead
        else:
            order.behind.ahead = order.ahead


class AskBook:
    def __init__(self) -> None:
        self.levels: dict[int, PriceLevel] = {}
        self.orders: dict[str, RestingOrder] = {}

    def offer(self, order_id: str, price: int, quantity: int) -> None:
        level = self.levels.setdefault(price, PriceLevel(price))
        self.orders[order_id] = level.join(order_id, quantity)

    def cancel(self, order_id: str) -> None:
        order = self.orders.pop(order_id)
        order.level.leave(order)

    def buy(self, wanted: int) -> int:
        cost = 0
        for price, level in sorted(self.levels.items()):
            while wanted and (order := level.oldest):
                filled = min(wanted, order.quantity)
                order.quantity -= filled
                wanted -= filled
                cost += filled * price
                if not order.quantity:
                    self.cancel(order.order_id)
        return cost


book = AskBook()
for number in range(12):
    book.offer(f"A{number}", 100 + number % 2, 10)
book.cancel("A4")
print(book.buy(25))
