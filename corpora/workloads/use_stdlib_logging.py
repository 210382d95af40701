import importlib
import sys

# A fresh copy, in case the interpreter has imported it already.
sys.modules.pop("logging", None)
logging = importlib.import_module("logging")

names = ["shop.cart.items", "shop.cart.tax", "shop.pay.card", "shop", "mail", "shop.cart"]
loggers = [logging.getLogger(name) for name in names]
loggers[3].setLevel(logging.INFO)
print([(logger.parent.name, logger.getEffectiveLevel()) for logger in loggers])
