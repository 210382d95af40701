class Stop:
    pass

harbour = Stop(); harbour.name = "Harbour"
mill = Stop(); mill.name = "Mill"
abbey = Stop(); abbey.name = "Abbey"
heath = Stop(); heath.name = "Heath"
quarry = Stop(); quarry.name = "Quarry"

harbour.west = None
harbour.east = mill
mill.west = harbour
mill.east = abbey
abbey.west = mill
abbey.east = heath
heath.west = abbey
heath.east = quarry
quarry.west = heath
quarry.east = None

head = harbour
tail = quarry

here = head
while here is not None:
    print("out:", here.name)
    here = here.east
here = tail
while here is not None:
    print("home:", here.name)
    here = here.west
